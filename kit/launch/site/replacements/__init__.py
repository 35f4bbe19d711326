"""Modules that take the place of others in the site's wheels. See `kit.launch.site.wheels`."""
