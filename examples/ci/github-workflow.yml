# Copy to .github/workflows/lorewalk.yml, and name the repository and tag that you take lorewalk from.
name: Agent instructions

on: pull_request

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each start a comment.
concurrency:
  group: lorewalk-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  lorewalk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # Optional. With history, lorewalk also finds names that the source no longer has.
          fetch-depth: 0
      - uses: OWNER/lorewalk@TAG
        with:
          # Optional. Without it, such a change needs attention in the comment, and the job passes.
          fail-on: redirects, silences
