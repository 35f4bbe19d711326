# Builds the site, plays on that very build in a browser, and publishes it on GitHub Pages.
# To turn it on, choose Settings > Pages > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian, because Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: >-
          apt-get update && apt-get install -y --no-install-recommends
          chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb fonts-dejavu-core
      - run: python -m pip install ".[site,test]"
      - run: kit123 site _site
      # Firefox will not run as root in another user's home, which the runner's is.
      - run: HOME=/root python -m pytest tests/browser/test_site.py tests/browser/test_site_notebooks.py
        env:
          KIT123_SITE: _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
