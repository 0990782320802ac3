# Copy this to .github/workflows/pages.yml in the repository of your game.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - name: Fetch brownbook
        run: |
          gh release download --repo "$SOURCE" --pattern brownbook-x86_64-unknown-linux-musl.tar.gz --output - |
            tar -xzf - -C "$RUNNER_TEMP"
        env:
          SOURCE: ${{ vars.BROWNBOOK_REPOSITORY }}
          GH_TOKEN: ${{ github.token }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        run: '"$RUNNER_TEMP/brownbook" build --pdf --base-url "$BASE_URL"'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # Otherwise .well-known/ is left out.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
