import numpy as np
from hypothesis import given, strategies as st
from scipy.sparse import csr_array

from ilpalign.induction.weights import RIDGE, SETTLED, Penalty, design_matrix, fit, probabilities, prune_weights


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


def measured_problem(seed):
    """Examples with weights, and with one real measure and two of few values, so that some examples are alike."""
    holds, truth = problem(seed, rules=3)
    random = np.random.default_rng(seed + 1)
    real = random.normal(size=len(truth)) * (random.random(len(truth)) < 0.5)
    measures = [own.astype(np.float32) for own in (real, *random.integers(-1, 2, (2, len(truth))))]
    weight = random.random(len(truth))
    design = design_matrix(list(map(np.flatnonzero, holds.T)), truth, weight, measures)
    return design, np.column_stack([np.ones(len(truth)), *measures, holds]), truth, weight


@given(st.integers(0, 1000))
def test_examples_share_a_row_just_when_their_measures_and_rules_are_the_same(seed):
    design, dense, truth, weight = measured_problem(seed)
    rows = csr_array((design.values, design.columns, design.starts), (len(design.total), dense.shape[1])).toarray()
    np.testing.assert_array_equal(rows[design.row], dense)
    assert len(rows) == len(np.unique(dense, axis=0)) < len(dense)
    np.testing.assert_allclose(design.right @ rows, (truth * weight) @ dense, atol=1e-9)
    np.testing.assert_allclose(design.total @ rows, weight @ dense, atol=1e-9)


@given(st.integers(0, 1000))
def test_a_fit_with_measures_equals_newtons_method_on_the_dense_matrix(seed):
    design, dense, truth, weight = measured_problem(seed)
    size, l2 = dense.shape[1], 0.5
    centre, expected = np.linspace(-1, 1, size), np.zeros(size)
    for _ in range(30):
        p = 1 / (1 + np.exp(-dense @ expected))
        curvature = dense.T * (weight * p * (1 - p)) @ dense
        slope = (weight * (p - truth)) @ dense + l2 * (expected - centre)
        expected -= np.linalg.solve(curvature + l2 * np.eye(size), slope)
    weights, hessian = fit(design, np.zeros(size), Penalty(centre, np.zeros(size), l2, np.full(size, np.inf)))
    np.testing.assert_allclose(weights, expected, atol=SETTLED)
    np.testing.assert_allclose(hessian, curvature + RIDGE * np.eye(size), atol=0.05)
    np.testing.assert_allclose(probabilities(design, weights), 1 / (1 + np.exp(-dense @ weights)))
