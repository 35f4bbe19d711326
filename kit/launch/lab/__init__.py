"""The notebooks in JupyterLab. The site's JupyterLite shares `extension` and `fingerprints`."""
