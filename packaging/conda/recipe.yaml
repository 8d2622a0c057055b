package:
  name: sinew
  version: 0.1.0

source:
  path: ../..

build:
  script:
    env:
      # npm fetches three.js, and must trust the same certificates as the rest of the machine.
      NODE_EXTRA_CA_CERTS: ${{ env.get("NODE_EXTRA_CA_CERTS", default="") }}
      CMAKE_CXX_COMPILER_LAUNCHER: ${{ env.get("CMAKE_CXX_COMPILER_LAUNCHER", default="") }}
      CMAKE_GENERATOR: Ninja
    content:
      # One build folder serves both, so the library is compiled once.
      - python -m pip install . --no-build-isolation --no-deps -C build-dir=build/conda
        -C cmake.define.SINEW_BUILD_CLI=OFF -C cmake.define.SINEW_BUILD_VIEWER=ON
        -C "install.components=Unspecified;bundled_licenses"
      - cmake -S . -B build/conda -DSKBUILD=OFF -DSINEW_BUILD_PYTHON=OFF -DSINEW_BUILD_C=ON -DSINEW_BUILD_CLI=ON
        -DSINEW_INSTALL=ON -DCMAKE_INSTALL_PREFIX=$PREFIX -DCMAKE_INSTALL_LIBDIR=lib
      - cmake --build build/conda
      - cmake --install build/conda

requirements:
  build:
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake >=3.25
    - ninja
    - nodejs 22.*
  host:
    - python 3.12.*
    - pip
    - scikit-build-core
    - nanobind 2.*
    - jolt-physics 5.5.*
    - glm 1.0.*
    - fmt 12.*
    - xxhash
    - xsimd 14.*
    - nlohmann_json
    - cli11
    - zlib
    - draco 1.5.*
    - meshoptimizer 1.0.*
  run:
    - python
    - numpy >=1.24
    - joblib >=1.4
    - tqdm >=4.60
    - jolt-physics 5.5.*
    - draco 1.5.*
    - meshoptimizer 1.0.*
    # The CMake package asks for these.
    - glm
    - nlohmann_json
    - zlib

tests:
  - python:
      imports: [sinew]
  - files:
      source:
        - examples/stack.gltf
        - tests/package/consumer/
    requirements:
      run:
        - ${{ compiler("cxx") }}
        - cmake
        - ninja
    script:
      - cmake -G Ninja -S tests/package/consumer -B consumer
      - cmake --build consumer
      - hash=$(consumer/hash_scene examples/stack.gltf)
      - sinew run examples/stack.gltf --seconds 2 --json | grep -o "\"$hash\""

about:
  summary: A physics runtime for games, on Jolt
  license: MIT
  license_file: LICENSE
