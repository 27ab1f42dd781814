% Which English nouns take "des" in French? The plural ones with no determiner, so the clause has to say what is absent.
%
%     ilpalign induce nouns.pl des.pl not_des.pl

modeh(1, takes_des(+word)).
modeb(1, num(+word, #number)).
modeb(1, \+ det(+word, -word)).
modeb(1, \+ adj(+word, -word)).

num(apples, plural).
num(books, plural).   adj(books, rare).
num(friends, plural).
num(keys, plural).    det(keys, the).
num(shoes, plural).   det(shoes, my).  adj(shoes, red).
num(bread, singular).
num(house, singular). det(house, a).
