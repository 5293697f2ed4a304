cmake_minimum_required(VERSION 3.16)
project(lookup CXX)

find_package(stepbase 1.1 REQUIRED)
add_executable(lookup lookup.cpp)
target_link_libraries(lookup PRIVATE stepbase::stepbase)
