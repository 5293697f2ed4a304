# Installs the notice of each library in NOTICES.md, as the system that built us has it.
set(notices_folder ${CMAKE_INSTALL_DOCDIR}/notices)
set(noticed_packages
  libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev libfmt-dev libgmp-dev libhwy-dev
  liblemon-dev libre2-dev libsqlite3-dev libstdc++6 libunistring-dev libxxhash-dev
  nlohmann-json3-dev)
if(RE2_LIBRARIES MATCHES absl)
  list(APPEND noticed_packages libabsl-dev)
endif()

function(install_notice library notice)
  if(EXISTS "${notice}")
    file(REAL_PATH ${notice} notice)
    install(FILES ${notice} DESTINATION ${notices_folder} RENAME ${library}.txt)
  else()
    install(CODE "message(WARNING \"The notice of ${library} was not found. Before you pass this \
build on, add it to ${notices_folder}.\")")
  endif()
endfunction()

foreach(package ${noticed_packages})
  install_notice(${package} /usr/share/doc/${package}/copyright)
endforeach()

# The licences that those notices name and do not spell out.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${notices_folder} OPTIONAL)
endforeach()
