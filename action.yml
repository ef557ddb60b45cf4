name: lorewalk
description: Reviews what a pull request does to what coding agents read and run, in one comment.
branding:
  icon: book-open
  color: blue
inputs:
  token:
    description: Writes the comment. Without that right, as on a fork, the review is in the step summary.
    default: ${{ github.token }}
  comment:
    description: Set it to false to write only the step summary and the annotations.
    default: "true"
  max-warnings:
    description: Fail when the change brings more warnings than this. Leave it empty to follow lorewalk.config.json.
    default: "0"
  fail-on:
    description: Fail when the change adds or alters an audit item of these kinds - runs, allows, redirects, silences, or all.
    default: ""
  path:
    description: The folder of the checkout, if actions/checkout was given a path.
    default: ""
  base:
    description: The branch, tag or commit to compare with, which is fetched. By default the pull request's base, or where a push starts.
    default: ""
  command:
    description: An installed lorewalk to run, such as "npx --no lorewalk". By default the action builds its own.
    default: ""
outputs:
  passed:
    description: Whether the change passes, as true or false.
  verdict:
    description: fail, attention or pass.
runs:
  using: node24
  main: apps/action/src/main.mjs
