# Finds the header-only libraries as a native build would. A cross build is then told where they are.
cmake_minimum_required(VERSION 3.25)
project(find_libraries NONE)
find_package(Eigen3 5 QUIET NO_MODULE)
find_package(doctest 2 QUIET NO_MODULE)
