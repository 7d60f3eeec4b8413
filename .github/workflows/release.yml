# On a version's tag: the files of `make dist` as a release, and the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # the ports are built from Debian's source packages
    steps:
      - name: Install what the checkout and make need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - name: Hold the tag against the version
        run: grep -F "GW_VERSION \"${GITHUB_REF_NAME#v}\"" include/gridwalk/gridwalk.h
      - run: make test
      - run: make dist
      - run: mkdir build/site && cp build/gridwalk.html build/site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "gridwalk ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
