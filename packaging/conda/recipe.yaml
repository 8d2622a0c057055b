package:
  name: sinew
  version: 0.1.0

source:
  path: ../..

build:
  script:
    # npm fetches three.js, and must trust the same certificates as the rest of the machine.
    env:
      NODE_EXTRA_CA_CERTS: ${{ env.get("NODE_EXTRA_CA_CERTS", default="") }}
    content:
      # One build folder serves both, so the library is compiled once.
      - python -m pip install . --no-build-isolation --no-deps -C build-dir=build/conda
      - cmake -S . -B build/conda -DSKBUILD=OFF -DSINEW_BUILD_PYTHON=OFF -DSINEW_BUILD_C=ON -DSINEW_INSTALL=ON
        -DCMAKE_INSTALL_PREFIX=$PREFIX -DCMAKE_INSTALL_LIBDIR=lib
      - cmake --build build/conda
      - cmake --install build/conda

requirements:
  build:
    - ${{ compiler("cxx") }}
    - cmake >=3.25
    - ninja
    - nodejs >=22
  host:
    - python 3.12.*
    - pip
    - scikit-build-core
    - nanobind
    - jolt-physics 5.5.*
    - glm
    - fmt
    - xxhash
    - nlohmann_json
    - cli11
    - zlib
    - draco
    - meshoptimizer
  run:
    - python
    - numpy >=1.26
    - joblib >=1.4
    - tqdm >=4.60
    - jolt-physics 5.5.*
    # The CMake package asks for these.
    - glm
    - nlohmann_json
    - zlib

tests:
  - files:
      source:
        - examples/stack.gltf
        - examples/drop_ball.py
    script:
      - sinew run examples/stack.gltf --seconds 1
      - python examples/drop_ball.py
      - test -f $PREFIX/lib/libsinew.so -a -f $PREFIX/lib/cmake/sinew/sinew-config.cmake

about:
  summary: A physics runtime for games, on Jolt
  license: MIT
  license_file: LICENSE
