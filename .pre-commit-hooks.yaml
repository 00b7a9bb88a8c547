# -P keeps a folder named hipify in the user's repository from being imported in our place.
- id: hipify-check
  name: hipify check
  description: Stop a commit that adds CUDA which would not port to HIP
  entry: python -P -m hipify.cli.hooks check
  language: python
  files: |
    (?x)
      (?i:\.(cuh?|hip|[ch](pp|xx|\+\+)?|cc|hh|in[cl]|[it]pp|tcc|txx|cmake)(\.in)?$)
      | \.(mk|make?|sh|bazel|bzl|vcxproj|py|ipynb|pyx|pxd|pxi)$
      | (^|/)(
        CMakeLists\.txt | CMakePresets\.json | compile_commands\.json
        | GNUmakefile | [Mm]akefile(\.[^/]*)?
        | meson\.build | meson\.options | meson_options\.txt
        | BUILD | SConscript | SConstruct | configure\.ac | xmake\.lua
      )$
  require_serial: true
- id: hipify
  name: hipify
  description: Keep a converted copy of the CUDA sources in step with them
  entry: python -P -m hipify.cli.hooks convert
  language: python
  pass_filenames: false
  # A commit that only deletes a source lists no files, yet its copy has to go.
  always_run: true
  require_serial: true
