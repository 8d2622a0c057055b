sinew_test(world LIBRARIES sinew::world)

add_subdirectory(characters)
add_subdirectory(contacts)
add_subdirectory(forces)
add_subdirectory(joints)
add_subdirectory(lifetime)
add_subdirectory(netcode)
add_subdirectory(saving)
