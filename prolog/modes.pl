:- module(modes,
          [ declare_modes/3,            % +Db, +Modes, +Settings
            head_literal/3,             % +Template, +Example, -Literal
            step/6                      % +Db, +Term, +Depth, +Known, -Call, -Literal
          ]).

/** <module> Mode declarations

A mode is `mode(Template, Recall, Depth, Required)`:

  - Template is like `parent(+person, -person)`, with `+` for an input, `-` for an output and `#(Type)` for a constant.
    A negated mode has `absent(Template, Choices)` in its place, as described below.
  - Recall is the most answers that are used for the same inputs, or `inf`.
  - Depth is that of the deepest term that it takes as input, or `inf`. The head's terms have depth 0.
  - Required is 1 if the predicate is among those of which a body must hold one, else 0.

A _term_ is `term(Constant, Type)`. It stands wherever a clause will have a variable. A _literal_ is
`literal(Goal, Inputs, Outputs, use(AsLast, AsLink, Required))`: Goal has terms for arguments, AsLast is how deep its
inputs may lie when it ends a path, and AsLink how deep when the path goes on from its outputs.

The Goal of a negated mode is like `\+ parent(Term, any(person))`. It is a test: it has `any(Type)` for each output,
and is never required. Each of Choices is a list with a constant for each `#`, so they are `[[]]` if there is no `#`.
Its answers are the first Recall of the Choices that no fact matches.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).

:- set_prolog_flag(optimise, true).

%!  declare_modes(+Db:module, +Modes:list, +Settings:dict) is det.
%   Compile each mode into one clause for each of its inputs, for step/6.

declare_modes(Db, Modes, Settings) :-
    dynamic([Db:'$step'/6, Db:'$choice'/2]),
    forall(nth1(Number, Modes, Mode), declare(Db, Settings, Number, Mode)).

declare(Db, Settings, Number, mode(Template, Recall, Depth, Required)) :-
    Literal = literal(_, Inputs, Outputs, use(AsLast, AsLink, _)),
    Call = call(Number, Inputs, Recall),
    proof(Template, Required, Db, Call, Known, Literal, Proof),
    depths(Settings, Inputs, Outputs, Depth, AsLast, AsLink),
    Deepest is max(AsLast, AsLink),
    forall(( member(term(Constant, Type), Inputs), between(0, Deepest, Layer) ),
           assertz(Db:('$step'(Layer, Type, Constant, Known, Call, Literal) :- Proof))).

%   proof(+Template, +Required, +Db, +Call, ?Known, -Literal, -Proof)
%   Proof finds the true instances of Literal once one of its inputs is bound.

proof(absent(Template, Choices), _, Db, Call, Known, Literal, modes:absent(Db, Call, Known, Constants, Fact)) :-
    is_list(Choices),
    !,
    Literal = literal(\+ Goal, Inputs, [], use(_, _, 0)),
    negated_instance(Template, Fact, Goal, Inputs, Constants),
    declare_table(Db, Fact),
    Call = call(Number, _, _),
    forall(member(Choice, Choices), assertz(Db:'$choice'(Number, Choice))).
proof(Template, Required, Db, _, _, literal(Goal, Inputs, Outputs, use(_, _, Required)), Fact) :-
    instance(Template, Fact, Goal, Inputs, Outputs),
    declare_table(Db, Fact).

declare_table(Db, Fact) :-
    functor(Fact, Name, Arity),
    dynamic(Db:Name/Arity).

%   No fact can supply the other inputs of a negation, so each tuple of Known terms is tried.

absent(Db, call(Number, Inputs, Recall), Known, Constants, Fact) :-
    maplist(known(Known), Inputs),
    Unmatched = (Db:'$choice'(Number, Constants), \+ Db:Fact),
    (   Recall == inf
    ->  call(Unmatched)
    ;   limit(Recall, Unmatched)
    ).

known(_, Term) :- ground(Term), !.
known(Known, Term) :- member(Term, Known).

%   Work out AsLast and AsLink. A path that ends in a literal with one input is open, and held to `open_depth`.

depths(Settings, Inputs, Outputs, Depth, AsLast, AsLink) :-
    Limit is min(Depth, Settings.i - 1),
    (   Outputs == []
    ->  AsLink = -1,
        Open = Settings.open_depth
    ;   AsLink is min(Limit, Settings.i - 2),
        Open is Settings.open_depth - 1
    ),
    (   Inputs = [_, _|_]
    ->  AsLast = Limit
    ;   AsLast is min(Limit, Open)
    ).

%!  step(+Db, +Term, +Depth, +Known, -Call, -Literal) is nondet.
%   Literal is true, and takes Term, which lies at Depth, as one of its inputs. If it is negated, the others are Known.
%   Call is `call(Mode, Inputs, Recall)`: the literals that have it in common count against that recall.

step(Db, term(Constant, Type), Depth, Known, Call, Literal) :-
    Db:'$step'(Depth, Type, Constant, Known, Call, Literal).

%!  head_literal(+Template, +Example, -Literal) is det.
%   Literal is `head(Goal, Terms)`. Every argument of a head is given, whether it is declared with `+` or `-`.

head_literal(Template, Example, head(Goal, Terms)) :-
    instance(Template, Example, Goal, Inputs, Outputs),
    append(Inputs, Outputs, Terms).

%   instance(+Template, ?Fact, -Goal, -Inputs, -Outputs)

instance(Template, Fact, Goal, Inputs, Outputs) :-
    Template =.. [Name|Places],
    arguments(Places, Constants, Arguments, Inputs, Outputs),
    Fact =.. [Name|Constants],
    Goal =.. [Name|Arguments].

arguments([], [], [], [], []).
arguments([Place|Places], [Constant|Constants], [Argument|Arguments], Inputs, Outputs) :-
    argument(Place, Constant, Argument, Inputs-MoreInputs, Outputs-MoreOutputs),
    arguments(Places, Constants, Arguments, MoreInputs, MoreOutputs).

argument(+Type, Constant, Term, [Term|Inputs]-Inputs, Outputs-Outputs) :- Term = term(Constant, Type).
argument(-Type, Constant, Term, Inputs-Inputs, [Term|Outputs]-Outputs) :- Term = term(Constant, Type).
argument(#(_), Constant, Constant, Inputs-Inputs, Outputs-Outputs).

%   negated_instance(+Template, -Fact, -Goal, -Inputs, -Constants): Constants are the variables in the places of `#`.

negated_instance(Template, Fact, Goal, Inputs, Constants) :-
    instance(Template, Fact, Plain, Inputs, _),
    Template =.. [Name|Places],
    Plain =.. [Name|Arguments],
    maplist(negated_argument, Places, Arguments, Negated),
    Goal =.. [Name|Negated],
    include(var, Arguments, Constants).

negated_argument(-Type, _, any(Type)) :- !.
negated_argument(_, Argument, Argument).
