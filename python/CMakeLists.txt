find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.13 CONFIG REQUIRED)

Python_add_library(python_module MODULE WITH_SOABI native.cpp)
target_link_libraries(python_module PRIVATE stepbase_api_code pybind11::headers)
target_link_options(python_module PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _native UNITY_BUILD OFF)

# `generate` runs the copy beside the module, since the scripts' folder need not be on the PATH.
install(TARGETS python_module stepbase-gen DESTINATION stepbase)
install(TARGETS stepbase stepbase-gen DESTINATION ${SKBUILD_SCRIPTS_DIR})
set(CMAKE_INSTALL_DOCDIR stepbase)
install(FILES ../NOTICES.md DESTINATION stepbase)
include(../cmake/notices.cmake)
execute_process(
  COMMAND ${Python_EXECUTABLE} -c "from importlib.metadata import files
print(next(file.locate() for file in files('pybind11') if file.name == 'LICENSE'), end='')"
  OUTPUT_VARIABLE pybind11_notice)
install_notice(pybind11 "${pybind11_notice}")
