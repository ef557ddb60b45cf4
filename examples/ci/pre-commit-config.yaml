# Add to .pre-commit-config.yaml. It expects lorewalk among your devDependencies.
repos:
  - repo: local
    hooks:
      - id: lorewalk
        name: Check agent instructions
        entry: npx --no lorewalk check --since HEAD --max-warnings 0
        language: system
        # Moving any file can leave a stale path in an instruction file.
        always_run: true
        pass_filenames: false
        stages: [pre-commit]
      # For the whole of a push, after: pre-commit install --hook-type pre-push
      - id: lorewalk-push
        name: Review what this push does to agents
        # pre-commit sets neither variable for the first push of a repository.
        entry: sh -c 'npx --no lorewalk review "${PRE_COMMIT_FROM_REF:-$(git hash-object -t tree /dev/null)}" "${PRE_COMMIT_TO_REF:-HEAD}" --max-warnings 0'
        language: system
        always_run: true
        pass_filenames: false
        stages: [pre-push]
