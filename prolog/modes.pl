:- module(modes,
          [ declare_modes/3,            % +Db, +Modes, +Settings
            head_literal/3,             % +Template, +Example, -Literal
            step/5                      % +Db, +Term, +Depth, -Call, -Literal
          ]).

/** <module> Mode declarations

A mode is `mode(Template, Recall, Depth, Required)`:

  - Template is like `parent(+person, -person)`, with `+` for an input, `-` for an output and `#(Type)` for a constant.
  - Recall is the most answers that are used for the same inputs, or `inf`.
  - Depth is that of the deepest term that it takes as input, or `inf`. The head's terms have depth 0.
  - Required is 1 if the predicate is among those of which a body must hold one, else 0.

A _term_ is `term(Constant, Type)`. It stands wherever a clause will have a variable. A _literal_ is
`literal(Goal, Inputs, Outputs, use(AsLast, AsLink, Required))`: Goal has terms for arguments, AsLast is how deep its
inputs may lie when it ends a path, and AsLink how deep when the path goes on from its outputs.
*/

:- use_module(library(lists)).

:- set_prolog_flag(optimise, true).

%!  declare_modes(+Db:module, +Modes:list, +Settings:dict) is det.
%   Compile each mode into one clause for each of its inputs, for step/5.

declare_modes(Db, Modes, Settings) :-
    dynamic(Db:'$step'/5),
    forall(nth1(Number, Modes, Mode), declare(Db, Settings, Number, Mode)).

declare(Db, Settings, Number, mode(Template, Recall, Depth, Required)) :-
    instance(Template, Fact, Goal, Inputs, Outputs),
    depths(Settings, Inputs, Outputs, Depth, AsLast, AsLink),
    Deepest is max(AsLast, AsLink),
    Literal = literal(Goal, Inputs, Outputs, use(AsLast, AsLink, Required)),
    functor(Fact, Name, Arity),
    dynamic(Db:Name/Arity),
    forall(( member(term(Constant, Type), Inputs), between(0, Deepest, Layer) ),
           assertz(Db:('$step'(Layer, Type, Constant, call(Number, Inputs, Recall), Literal) :- Fact))).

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

%!  step(+Db, +Term, +Depth, -Call, -Literal) is nondet.
%   Literal is true, and takes Term, which lies at Depth, as one of its inputs.
%   Call is `call(Mode, Inputs, Recall)`: the literals that have it in common count against that recall.

step(Db, term(Constant, Type), Depth, Call, Literal) :-
    Db:'$step'(Depth, Type, Constant, Call, Literal).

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
