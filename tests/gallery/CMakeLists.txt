sinew_test(gallery EACH_BACKEND LIBRARIES sinew_gallery)
