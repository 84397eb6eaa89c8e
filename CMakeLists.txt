cmake_minimum_required(VERSION 3.22)
project(polyreg VERSION 0.1.0 LANGUAGES CXX)

option(POLYREG_TESTS "Build the doctest suite" OFF)
option(POLYREG_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
find_package(Eigen3 5 REQUIRED NO_MODULE)
if(EMSCRIPTEN OR POLYREG_TESTS)
  # Boost.PFR and magic_enum. The library itself needs neither.
  find_path(POLYREG_REFLECTION_HEADERS boost/pfr/core_name.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
endif()

if(EMSCRIPTEN)
  # The loops over rows are SIMD and unrolled by hand. The compiler's and Eigen's own would only add to the download.
  set(by_hand -mllvm=-unroll-runtime=false -mllvm=-unroll-allow-partial=false)
  # No C++ exceptions or type information: see cpp/bindings/boundary/abandoned.hpp.
  set(lean -flto -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_compile_options(${lean} -fno-exceptions -msimd128 -fno-vectorize -fno-slp-vectorize ${by_hand})
  list(TRANSFORM by_hand PREPEND -Wl,)
  # Inlining across files would copy set-up code into the loops' own functions.
  add_link_options(${lean} ${by_hand} -Wl,-mllvm=-inline-threshold=0)
  # Eigen's products keep panels on the stack, which overflows the default 64 KB.
  add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
if(POLYREG_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# The module is downloaded, so there only the loops over rows are compiled for speed, and the rest for size. A file of
# such loops starts with "// Compiled for speed." In it, [[clang::minsize]] marks what is compiled for size all the same.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
foreach(source ${sources})
  file(STRINGS ${source} mark REGEX "^// Compiled for speed")
  if(mark)
    list(APPEND kernels ${source})
  endif()
endforeach()
list(REMOVE_ITEM sources ${kernels})

add_library(polyreg_kernels OBJECT ${kernels})
add_library(polyreg STATIC ${sources} $<TARGET_OBJECTS:polyreg_kernels>)
add_library(polyreg::polyreg ALIAS polyreg)
foreach(part polyreg polyreg_kernels)
  target_compile_features(${part} PUBLIC cxx_std_20)
  # Double-double arithmetic needs each product rounded on its own.
  target_compile_options(${part} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra)
  # GCC knows no minsize.
  target_compile_options(${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-attributes>)
  target_include_directories(${part}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE cpp/src)
  # No public header includes Eigen, so users of the installed library do not need it.
  target_link_libraries(${part} PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
  target_precompile_headers(${part} PRIVATE <Eigen/Core> <memory> <optional> <span>)
  if(NOT EMSCRIPTEN)
    set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endforeach()

install(TARGETS polyreg EXPORT polyreg)
install(DIRECTORY cpp/include/ TYPE INCLUDE)
install(EXPORT polyreg FILE polyregConfig.cmake NAMESPACE polyreg:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/polyreg)
write_basic_package_version_file(polyregConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/polyregConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/polyreg)

if(EMSCRIPTEN)
  # The bindings are compiled twice: into the module, and into the program that prints their TypeScript.
  file(GLOB_RECURSE bindings CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(polyreg_typescript ${bindings})
  list(FILTER bindings EXCLUDE REGEX "typescript.cpp$")
  add_executable(polyreg_module ${bindings})
  foreach(program polyreg_module polyreg_typescript)
    target_include_directories(${program} PRIVATE cpp/bindings cpp/src)
    target_include_directories(${program} SYSTEM PRIVATE ${POLYREG_REFLECTION_HEADERS})
    target_link_libraries(${program} PRIVATE polyreg embind Eigen3::Eigen)
    target_precompile_headers(${program} PRIVATE <Eigen/Core> <boost/pfr/core.hpp> <emscripten/bind.h>)
  endforeach()
  target_compile_definitions(polyreg_typescript PRIVATE POLYREG_WRITE_TYPESCRIPT)
  target_compile_options(polyreg_typescript PRIVATE -O0 -fno-lto)
  target_link_options(polyreg_typescript PRIVATE -O0 -sSINGLE_FILE -sENVIRONMENT=node)
  set_target_properties(polyreg_typescript PROPERTIES SUFFIX .cjs)

  # The module replaces this file, and only the tests catch what it throws. Without LTO, they expect any call to throw.
  set(throwing -fexceptions -fwasm-exceptions -fno-lto)
  set_source_files_properties(cpp/src/support/attempt.cpp PROPERTIES COMPILE_OPTIONS "${throwing}" SKIP_PRECOMPILE_HEADERS ON)

  target_compile_options(polyreg_kernels PRIVATE -O2)
  target_compile_options(polyreg PRIVATE -Oz)
  target_compile_options(polyreg_module PRIVATE -Oz)
  set_target_properties(polyreg_module PROPERTIES OUTPUT_NAME polyreg)
  # It starts synchronously, and under a content security policy that forbids eval, and in jsdom, which has no TextDecoder.
  # Function pointers take numbers that no address has, so that tools/cpp/call-graph.mjs can tell them in the code.
  target_link_options(polyreg_module PRIVATE -sTABLE_BASE=4501 -sGLOBAL_BASE=5120
    -Oz -sBINARYEN_EXTRA_PASSES=--converge,-Oz -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sFILESYSTEM=0 -sINITIAL_MEMORY=4MB -sTEXTDECODER=1 -sINCOMING_MODULE_JS_API=[]
    -sEXPORTED_RUNTIME_METHODS=HEAPF64,HEAPU32,UTF8ToString --emit-tsd=polyreg.d.ts)
  # After embind, whose definitions it replaces.
  target_link_libraries(polyreg_module PRIVATE --js-library=${PROJECT_SOURCE_DIR}/cpp/bindings/boundary/numbers-only.js)

  add_executable(polyreg_packer cpp/packer/packer.cpp)
  target_compile_features(polyreg_packer PRIVATE cxx_std_20)
  target_compile_options(polyreg_packer PRIVATE -Os)
  target_link_options(polyreg_packer PRIVATE -Os --no-entry -sALLOW_MEMORY_GROWTH=0 -sINITIAL_HEAP=0 -sSTACK_SIZE=4KB)
  set_target_properties(polyreg_packer PROPERTIES OUTPUT_NAME packer SUFFIX .wasm)
endif()

if(POLYREG_TESTS)
  enable_testing()
  find_package(doctest REQUIRED)
  file(GLOB tests CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(polyreg_tests ${tests})
  target_compile_options(polyreg_tests PRIVATE -ffp-contract=off -Wall -Wextra)
  target_include_directories(polyreg_tests PRIVATE cpp/src)
  target_include_directories(polyreg_tests SYSTEM PRIVATE ${POLYREG_REFLECTION_HEADERS})
  target_link_libraries(polyreg_tests PRIVATE polyreg doctest::doctest Eigen3::Eigen)
  if(EMSCRIPTEN)
    target_compile_options(polyreg_tests PRIVATE ${throwing})
    target_link_options(polyreg_tests PRIVATE -fwasm-exceptions)
  endif()
  add_test(NAME polyreg_tests COMMAND polyreg_tests)
endif()
