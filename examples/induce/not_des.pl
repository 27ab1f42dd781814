takes_des(keys). takes_des(shoes). takes_des(bread). takes_des(house).
