cmake_minimum_required(VERSION 3.22)
project(polyreg_example LANGUAGES CXX)

find_package(polyreg 0.1 REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE polyreg::polyreg)

enable_testing()
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "y = 1 \\+ 2x \\+ 3x\\^2\nat 10: 321")
