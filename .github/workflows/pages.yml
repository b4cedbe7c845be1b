name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      # This image has rustup and conda, with which xtask installs the rest. Newer ones lack conda.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/termsift
          key: tools-${{ runner.os }}-${{ hashFiles('xtask/src/setup/*') }}
      - run: cargo xtask build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
