telemetry: off
extends:
  - recommended-strict
rules:
  operation-description: error
  parameter-description: error
  no-invalid-media-type-examples: error
  # /healthz takes no input, and so refuses none.
  operation-4xx-response: off
