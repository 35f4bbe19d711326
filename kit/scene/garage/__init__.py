"""The garage, where first steps are taken."""
