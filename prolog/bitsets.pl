:- module(bitsets,
          [ bitset/2,                   % +Members, -Bitset
            in_bitset/2,                % -Member, +Bitset
            planes/2,                   % +Weights, -Planes
            weight/3,                   % +Bitset, +Planes, -Weight
            heaviest/3,                 % +Bitset, +Planes, -Member
            cleared/3                   % +Bitset, +Planes0, -Planes
          ]).

/** <module> Sets of examples as big integers, and their weights as bit planes

Example N is bit N. Weights are a list of _planes_, one for each binary digit, the highest first: a plane is the set
of examples whose weight has that digit. So a set is weighed with one `popcount` a digit, however large it is.
*/

:- use_module(library(lists)).

:- set_prolog_flag(optimise, true).

%!  bitset(+Members:list(nonneg), -Bitset) is det.
%   Bitset is the set of Members, which are ascending. Neighbours are gathered into machine words, and the words are
%   merged in pairs: setting one bit at a time would copy the whole integer for each member.

bitset([], 0).
bitset([First|Members], Bitset) :-
    words(Members, First, 1, Words),
    merged(Words, Bitset).

words([], Base, Word, [Base-Word]).
words([Member|Members], Base, Word0, Words) :-
    (   Member - Base < 54              % what an integer holds without being allocated
    ->  Word is Word0 \/ 1 << (Member - Base),
        words(Members, Base, Word, Words)
    ;   Words = [Base-Word0|Later],
        words(Members, Member, 1, Later)
    ).

merged([Base-Word], Bitset) :-
    !,
    Bitset is Word << Base.
merged(Words, Bitset) :-
    merged_in_pairs(Words, Fewer),
    merged(Fewer, Bitset).

merged_in_pairs([Base-Low, Next-High|Words], [Base-Word|Fewer]) :-
    !,
    Word is Low \/ High << (Next - Base),
    merged_in_pairs(Words, Fewer).
merged_in_pairs(Words, Words).

%!  in_bitset(-Member, +Bitset) is nondet.
%   Enumerate the members in ascending order. The set is halved, since clearing each bit would copy all of it.

in_bitset(Member, Bitset) :-
    Bitset =\= 0,
    in_bitset(Member, Bitset, 0).

in_bitset(Member, Bitset, Base) :-
    First is lsb(Bitset),
    Last is msb(Bitset),
    (   First =:= Last
    ->  Member is Base + First
    ;   Middle is (First + Last + 1) // 2,
        High is Bitset >> Middle,
        (   Low is (Bitset xor (High << Middle)) >> First,
            LowBase is Base + First,
            in_bitset(Member, Low, LowBase)
        ;   HighBase is Base + Middle,
            in_bitset(Member, High, HighBase)
        )
    ).

%!  planes(+Weights:list(nonneg), -Planes:list) is det.
%   Planes holds Weights, the weight of each example in order, as one bitset for each binary digit.

planes(Weights, Planes) :-
    (   sort(0, @>, Weights, [Largest|_]), Largest > 0
    ->  Top is msb(Largest),
        findall(Plane, (between(0, Top, Down), Digit is Top - Down, plane(Weights, Digit, Plane)), Planes)
    ;   Planes = []
    ).

plane(Weights, Digit, Plane) :-
    with_digit(Weights, Digit, 0, Members),
    bitset(Members, Plane).

with_digit([], _, _, []).
with_digit([Weight|Weights], Digit, N, Members) :-
    (   Weight >> Digit /\ 1 =:= 1
    ->  Members = [N|Later]
    ;   Members = Later
    ),
    Next is N + 1,
    with_digit(Weights, Digit, Next, Later).

%!  weight(+Bitset, +Planes, -Weight) is det.

weight(Bitset, Planes, Weight) :-
    weight(Planes, Bitset, 0, Weight).

weight([], _, Weight, Weight).
weight([Plane|Planes], Bitset, Weight0, Weight) :-
    Weight1 is 2*Weight0 + popcount(Bitset /\ Plane),
    weight(Planes, Bitset, Weight1, Weight).

%!  heaviest(+Bitset, +Planes, -Member) is semidet.
%   Member is the first member with the greatest weight. Fails if all weigh 0.

heaviest(Bitset, [Plane|Planes], Member) :-
    Heavy is Bitset /\ Plane,
    (   Heavy =:= 0
    ->  heaviest(Bitset, Planes, Member)
    ;   heaviest(Heavy, Planes, Heaviest)
    ->  Member = Heaviest
    ;   Member is lsb(Heavy)
    ).

%!  cleared(+Bitset, +Planes0, -Planes) is det.
%   Planes is Planes0 with the weight of each member set to 0.

cleared(Bitset, Planes0, Planes) :-
    findall(Plane, (member(Plane0, Planes0), Plane is Plane0 /\ \Bitset), Planes).
