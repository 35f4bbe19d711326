"""The boards that are open on one server, as the teacher watches and steers them."""
