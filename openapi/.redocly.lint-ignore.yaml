openapi.json:
  # Only an extension refers to these, but the package exports them as types.
  no-unused-components:
    - '#/components/schemas/StreamEvents'
    - '#/components/schemas/PlayerStreamEvents'
    - '#/components/schemas/TournamentStreamEvents'
