"""Serving the kit's pages: from the teacher's laptop, or from Binder or a school's hub."""
