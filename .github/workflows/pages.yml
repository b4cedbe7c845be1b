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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # The runner has rustup and conda, with which xtask installs the rest.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/termsift
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/setup/*') }}
      - run: cargo xtask build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
