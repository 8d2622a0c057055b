"""Finds a gait for a figure by the cross-entropy method: python learn_gait.py FIGURE.glb [PAGE.html]"""

import sys

import numpy as np
from numpy.typing import NDArray

from sinew.learning import FigureVectorEnv

TRIALS, KEPT, ROUNDS, STEPS, STRIDES_A_SECOND = 24, 5, 8, 60, 2


def returns_of(envs: FigureVectorEnv, gaits: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of one episode for each gait, which has the weights of a sine and a cosine for each axis."""
    envs.reset(seed=0)
    returns, fell = np.zeros(envs.num_envs), np.zeros(envs.num_envs, bool)
    for step in range(STEPS):
        phase = 2 * np.pi * STRIDES_A_SECOND * step * envs.dt
        _, rewards, terminated, _, _ = envs.step(gaits @ (np.sin(phase), np.cos(phase)))
        returns += rewards * ~fell
        fell |= terminated
        if fell.all():
            break
    return returns


envs = FigureVectorEnv(sys.argv[1], TRIALS)
random = np.random.default_rng(0)
mean = np.zeros((len(envs.action_names), 2))
spread = np.full_like(mean, 0.25)
averages = []
for _ in range(ROUNDS):
    gaits = random.normal(mean, spread, (TRIALS, *mean.shape))
    returns = returns_of(envs, gaits)
    best = gaits[np.argsort(returns)[-KEPT:]]
    mean, spread = best.mean(axis=0), best.std(axis=0) + 0.01
    averages.append(returns.mean())
print(f"The average return went from {averages[0]:.0f} to {averages[-1]:.0f}. Standing still gives {STEPS}.")

if len(sys.argv) > 2:
    filmed = FigureVectorEnv(sys.argv[1], render_mode="replay")
    returns_of(filmed, best[-1:])
    for page in filmed.render() or ():
        page.save(sys.argv[2])
