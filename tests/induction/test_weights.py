import numpy as np
from hypothesis import given, strategies as st

from ilpalign.induction.weights import Penalty, design_matrix, fit, probabilities, prune_weights


def problem(seed, rules=5, examples=400, density=0.3):
    random = np.random.default_rng(seed)
    holds = random.random((examples, rules)) < density
    truth = (random.random(examples) < 1 / (1 + np.exp(1 - holds @ random.normal(0, 2, rules)))).astype(float)
    return holds, truth


def fitted(holds, truth, l1=0.0, centre=0.0, ceiling=np.inf):
    design, size = design_matrix(list(map(np.flatnonzero, holds.T)), truth, np.ones(len(truth))), holds.shape[1] + 1
    penalty = Penalty(np.full(size, centre), np.full(size, l1), 0.1, np.full(size, ceiling))
    return design, *fit(design, np.zeros(size), penalty)


@given(st.integers(0, 1000), st.sampled_from([0.0, 0.5, 5.0]), st.sampled_from([0.1, 0.5, 0.9]))
def test_no_small_change_of_a_weight_lowers_the_penalised_loss(seed, l1, density):
    holds, truth = problem(seed, density=density)
    design, weights, _ = fitted(holds, truth, l1)

    def loss(weights):
        odds = weights[0] + holds @ weights[1:]
        return (np.logaddexp(0, odds) - truth * odds).sum() + (l1 * np.abs(weights) + 0.05 * weights**2).sum()

    assert all(loss(weights + step) > loss(weights) for step in 0.1 * np.r_[np.eye(6), -np.eye(6)])
    np.testing.assert_allclose(probabilities(design, weights), 1 / (1 + np.exp(-weights[0] - holds @ weights[1:])))


def test_weights_keep_under_their_ceiling_and_to_their_prior():
    holds, truth = problem(0)
    assert fitted(holds, truth)[1].max() > 0 == fitted(holds, truth, ceiling=0)[1].max()
    assert fitted(holds, truth, l1=1e6, centre=0.7)[1].tolist() == [0.7] * 6


def test_of_two_rules_that_say_the_same_only_one_is_kept():
    holds = np.random.default_rng(0).random((400, 1)) < 0.5
    _, weights, hessian = fitted(np.c_[holds, holds], holds[:, 0] * 0.8 + 0.1)
    assert len(prune_weights(weights, hessian, limit=10, least=0.25)) == 2
    assert prune_weights(weights, hessian, limit=0, least=0).tolist() == [0]
