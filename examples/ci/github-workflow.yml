# Copy to .github/workflows/lorewalk.yml. It expects lorewalk among your devDependencies.
name: Agent instructions

on: pull_request

permissions:
  contents: read

jobs:
  lorewalk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # A pull request is checked out as a merge, whose first parent is the base branch.
          fetch-depth: 2
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - name: Show what this change does to what agents are told
        run: npx --no lorewalk diff HEAD^1 HEAD --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Check the instruction files
        run: npx --no lorewalk check --format github
