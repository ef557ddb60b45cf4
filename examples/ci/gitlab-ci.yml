# Add to .gitlab-ci.yml. It expects lorewalk among your devDependencies.
lorewalk:
  image: node:22
  variables:
    # With history, lorewalk also finds paths and names that the source no longer has.
    GIT_DEPTH: "0"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS == null
  script:
    - npm ci
    # The first is set only for merged results, and the last only for a push to a branch that was there.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-$CI_COMMIT_BEFORE_SHA}}
    - git cat-file -e "$base^{commit}" || git fetch origin "$base" || { git fetch origin "$CI_DEFAULT_BRANCH" && base=$(git merge-base FETCH_HEAD HEAD); }
    - npx --no lorewalk check --since "$base" --format gitlab > lorewalk.json || true
    # Add --fail-on all to fail on a change to what agents run or may do.
    - npx --no lorewalk review "$base" --max-warnings 0
  artifacts:
    when: always
    reports:
      codequality: lorewalk.json
