apis:
  umpire:
    root: openapi/openapi.json
extends:
  - recommended-strict
telemetry: off
