"""The ways to open the kit: on a server, from a link, as a static site or in JupyterLab.

Deployed settings name `hosted`, `school` and `notebooks`, so those import paths must stay.
"""
