"""The kit on someone else's Jupyter server: Binder's, or a school hub's."""
