# Builds the site, plays on that very build in a browser, and publishes it on GitHub Pages.
# In a fork, choose Settings > Pages > Source > GitHub Actions, and then Actions > Pages > Run workflow.
# The run's summary has the links.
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
      - name: Print the links
        env:
          SITE: ${{ steps.pages.outputs.page_url }}
        run: |
          site="${SITE%/}"
          binder="https://mybinder.org/v2/gh/$GITHUB_REPOSITORY/HEAD?urlpath="
          notebooks="${binder}lab%2Ftree%2Fnotebooks%2F00-welcome.ipynb"
          badge="[![Open the notebooks on Binder](https://mybinder.org/badge_logo.svg)]($notebooks)"
          tee -a "$GITHUB_STEP_SUMMARY" <<END
          ## The kit is published

          | For | Link |
          |---|---|
          | Families: the games | <$site/> |
          | Teachers: a class, and its lessons | <$site/teacher/> |
          | The notebooks, on Binder | <$notebooks> |
          | The games, on Binder | <${binder}play> |

          $badge

          To put the links and the badge in your README, paste this line into it:

              [For teachers]($site/teacher/) · [For parents]($site/) · $badge
          END
