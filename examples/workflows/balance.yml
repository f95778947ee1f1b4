# Copy this to .github/workflows/ in a repository that has a sim.config.ts, and outrun-sim in its package-lock.json.
name: Balance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  SHARDS: 4 # Keep this equal to the length of `shard` below.

jobs:
  # Fails if a study's `expect` is broken. It plays only the cells that the expectations are about.
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npx --no outrun check --markdown >> "$GITHUB_STEP_SUMMARY"

  # Plays the whole sweep in shards. For a pull request, it also plays the commit that would be merged into.
  play:
    runs-on: ubuntu-latest
    continue-on-error: ${{ matrix.side == 'old' }} # That commit may have no config yet.
    strategy:
      matrix:
        side: ${{ fromJSON(github.event_name == 'pull_request' && '["new", "old"]' || '["new"]') }}
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ matrix.side == 'old' && github.event.pull_request.base.sha || github.sha }}
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npx --no outrun run --shard "$SHARD/$SHARDS" --out shard
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.side }}-${{ matrix.shard }}
          path: shard/
          retention-days: 1

  report:
    needs: play
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - uses: actions/download-artifact@v7
        with: { pattern: new-*, path: shards/new, merge-multiple: true }
      - uses: actions/download-artifact@v7
        with: { pattern: old-*, path: shards/old, merge-multiple: true }
      - run: npx --no outrun merge shards/new/*.json --out reports
      - uses: actions/upload-artifact@v6
        with: { name: reports, path: reports/ }
      - name: Compare with the old results
        if: hashFiles('shards/old/*.json') != ''
        run: |
          npx --no outrun merge shards/old/*.json --out old-reports
          npx --no outrun diff old-reports/results.json reports/results.json --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Comment on the pull request
        # A pull request from a fork may not write comments, and has the job summary.
        if: hashFiles('shards/old/*.json') != '' && github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: gh pr comment "$NUMBER" --body-file reports/diff.md --edit-last --create-if-none
