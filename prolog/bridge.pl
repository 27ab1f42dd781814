:- module(bridge,
          [ start/2,                    % +Request, -Job
            poll/3,                     % +Job, +Milliseconds, -Reply
            stop/2                      % +Job, -Nothing
          ]).

/** <module> The interface for callers in other languages: lists of integers in, lists of integers out

A job runs in a thread of its own, so that the caller stays free to notice Ctrl-C and stop it.
ilpalign/induction/ilp/wire.py writes the request and reads the reply.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(covering).

:- set_prolog_flag(optimise, true).

:- dynamic job/3.                       % Job, Thread, Queue

%!  start(+Request:list, -Job:integer) is det.

start(Request, Job) :-
    flag(bridge_jobs, Job, Job + 1),
    message_queue_create(Queue),
    thread_create(run(Request, Queue), Thread, [stack_limit(2_000_000_000)]),
    assertz(job(Job, Thread, Queue)).

run(Request, Queue) :-
    set_prolog_flag(max_integer_size, infinite),    % SWI-Prolog 9.2 gives a new thread a limit of 0
    catch(( answer(Request, Theory) -> Reply = [1, Theory] ; failure(failed, Reply) ), Error, failure(Error, Reply)),
    thread_send_message(Queue, Reply).

failure(error(resource_error(_), _), [3, []]) :- !.
failure(Error, [2, Codes]) :-
    format(codes(Codes), '~W', [Error, [max_depth(8)]]).

%!  poll(+Job, +Milliseconds, -Reply) is det.
%   Reply is `[0, []]` while the job runs, `[1, Theory]` when it is done, `[2, Codes]` with the text of an error, or
%   `[3, []]` if it ran out of memory.

poll(Job, Milliseconds, Reply) :-
    job(Job, _, Queue),
    Seconds is Milliseconds / 1000.0,
    (   thread_get_message(Queue, Message, [timeout(Seconds)])
    ->  Reply = Message
    ;   Reply = [0, []]
    ).

%!  stop(+Job, -Nothing) is det.
%   End the job if it still runs, and release all that it holds.

stop(Job, []) :-
    retract(job(Job, Thread, Queue)),
    catch(thread_signal(Thread, throw(stopped)), error(existence_error(thread, _), _), true),
    thread_join(Thread, _),
    message_queue_destroy(Queue).

answer([Numbers, Places, Declared, Tables, Positives0, Negatives0], Theory) :-
    settings(Numbers, Settings),
    template(head, Places, Head),
    maplist(mode, Declared, Modes),
    tables(Tables, 0, Facts),
    functor(Head, _, Arity),
    examples(Positives0, Arity, Positives),
    examples(Negatives0, Arity, Negatives),
    induce(_{head: Head, modes: Modes, facts: Facts, positives: Positives, negatives: Negatives, settings: Settings},
           Found),
    maplist(encoded, Found, Theory).

settings([Evalfn0, I, Length, Nodes, MinPos, OpenDepth, Branches, PerSeed, Limits, Fractions], Settings) :-
    nth0(Evalfn0, [coverage, compression, laplace, posonly, gain], Evalfn),
    maplist(count_or_inf, Limits, [Noise, Seeds, Clauses]),
    maplist(fraction, Fractions, [MinAcc, MinScore, Smoothing, Cost]),
    Settings = _{evalfn: Evalfn, i: I, clauselength: Length, nodes: Nodes, minpos: MinPos, open_depth: OpenDepth,
                 branches: Branches, per_seed: PerSeed, noise: Noise, seeds: Seeds, clauses: Clauses,
                 minacc: MinAcc, minscore: MinScore, smoothing: Smoothing, cost: Cost}.

count_or_inf(-1, inf) :- !.
count_or_inf(Limit, Limit).

fraction(Millionths, Fraction) :-
    Fraction is Millionths / 1.0e6.

mode([Table, Places, Recall0, Depth, Required|Negation], mode(Template, Recall, Depth, Required)) :-
    atom_concat(p, Table, Name),
    template(Name, Places, Plain),
    (   Negation = [Choices]
    ->  Template = absent(Plain, Choices)
    ;   Template = Plain
    ),
    count_or_inf(Recall0, Recall).

template(Name, Numbered, Template) :-
    maplist(place, Numbered, Places),
    Template =.. [Name|Places].

place([Kind, Type], Place) :-
    nth0(Kind, [+Type, -Type, #(Type)], Place).

tables([], _, []).
tables([[Arity, Cells]|Tables], Number, Facts) :-
    atom_concat(p, Number, Name),
    rows(Name, Arity, Cells, Facts, Later),
    Next is Number + 1,
    tables(Tables, Next, Later).

examples([Cells, Weights], Arity, Weighted) :-
    rows(head, Arity, Cells, Examples, []),
    pairs_keys_values(Weighted, Weights, Examples).

%   rows(+Name, +Arity, +Cells, -Facts, ?Tail): make a fact of each Arity cells.
%   Most facts are pairs, which are built directly. For the rest, copying a pattern is quickest.

rows(Name, 2, Cells, Facts, Tail) :-
    !,
    pair_rows(Cells, Name, Facts, Tail).
rows(Name, Arity, Cells, Facts, Tail) :-
    length(Arguments, Arity),
    Fact =.. [Name|Arguments],
    append(Arguments, Rest, Row),
    rows(Cells, row(Row, Rest, Fact), Facts, Tail).

rows([], _, Tail, Tail) :- !.
rows(Cells, Pattern, [Fact|Facts], Tail) :-
    copy_term(Pattern, row(Cells, Rest, Fact)),
    rows(Rest, Pattern, Facts, Tail).

pair_rows([], _, Tail, Tail).
pair_rows([First, Second|Cells], Name, [Fact|Facts], Tail) :-
    functor(Fact, Name, 2),
    arg(1, Fact, First),
    arg(2, Fact, Second),
    pair_rows(Cells, Name, Facts, Tail).

%   Encode a clause for the reply. A goal is its table's number, its arguments, and 1 if it is negated, else 0.
%   An argument is [0, N] for variable N, [1, C] for the constant C, or [2, N] for the Nth "any" of the negations.

encoded(found(Head-Body, P, N, Score), [HeadArguments, Goals, P, N, Millionths]) :-
    Millionths is round(Score * 1.0e6),
    exclude(is_negation, Body, Plain),
    numbervars(Head-Plain, 0, _),
    numbervars(Body, 1, _, [functor_name(any)]),
    encoded_arguments(Head, HeadArguments),
    maplist(encoded_goal, Body, Goals).

is_negation(\+ _).

encoded_goal(\+ Goal, [Table, Arguments, 1]) :-
    !,
    encoded_goal(Goal, [Table, Arguments, 0]).
encoded_goal(Goal, [Table, Arguments, 0]) :-
    functor(Goal, Name, _),
    atom_concat(p, Digits, Name),
    atom_number(Digits, Table),
    encoded_arguments(Goal, Arguments).

encoded_arguments(Goal, Encoded) :-
    Goal =.. [_|Arguments],
    maplist(encoded_argument, Arguments, Encoded).

encoded_argument('$VAR'(Number), [0, Number]) :- !.
encoded_argument(any(Number), [2, Number]) :- !.
encoded_argument(Constant, [1, Constant]).
