"""The ways to open the kit: on a server, from a link, as a static site or in JupyterLab.

Binder's and a hub's settings name `hosted`, `school` and `notebooks`, so those names are public.
"""
