# The tools that ./winnow needs. It installs those that the machine lacks.
name: winnow
channels:
  - conda-forge
dependencies:
  - openjdk=25
  - maven=3.9
  - nodejs=24
  - postgresql=18
  - temporalio-cli=1.7
  - shellcheck=0.11
