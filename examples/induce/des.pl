takes_des(apples). takes_des(books). takes_des(friends).
