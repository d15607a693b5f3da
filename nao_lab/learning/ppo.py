"""Stable-Baselines3's PPO on our environments, and its weights as plain arrays."""

import math
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from gymnasium.spaces import Box
from stable_baselines3 import PPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import VecEnv

from nao_lab.environments.gym import NaoVectorEnv
from nao_model.array_files import checked_array
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_walk.observation import OBSERVATION_NAMES
from nao_walk.policy import ARRAY_NAMES, HIDDEN

ROLLOUT = 24  # cycles of every robot in a generation
MINIBATCHES, EPOCHS = 4, 3
CURIOSITY = 0.0005  # the worth of the exploration's entropy
# PPO's defaults suit noise of about 1, and a robot stays up with a fifth of our action's range.
ACTION_UNIT = 0.2
FIRST_NOISE, LEAST_FRESH_NOISE = 0.6, 0.4
SLOWEST, FIRST_RATE, FASTEST = 1e-5, 3e-4, 3e-3  # rates of learning


class Generation(NamedTuple):
    """What happened while the policy explored."""

    reward: float  # per second
    falls: float  # per 10 min
    noise: float


class Learner:
    def __init__(self, environments: NaoVectorEnv, seed: int, device: str, threads: int) -> None:
        torch.set_num_threads(threads)
        torch.distributions.Distribution.set_default_validate_args(False)
        self._robots, self._rate = _Adapter(environments, self._reward_to_come), FIRST_RATE
        self._ppo = PPO(
            "MlpPolicy",
            self._robots,
            learning_rate=lambda _: self._rate,
            n_steps=ROLLOUT,
            batch_size=ROLLOUT * environments.num_envs // MINIBATCHES,
            n_epochs=EPOCHS,
            ent_coef=CURIOSITY,
            vf_coef=2.0,
            max_grad_norm=1.0,
            policy_kwargs={
                "net_arch": [HIDDEN, HIDDEN],
                "activation_fn": torch.nn.ELU,
                "log_std_init": math.log(FIRST_NOISE),
            },
            seed=seed,
            device=_checked_device(device),
        )
        self._ppo.set_logger(Logger(None, []))

    def improve(self, discount: float, change: float, most_noise: float) -> Generation:
        """One generation. The rate of learning adapts, so that the KL divergence is `change`."""
        ppo, robots = self._ppo, self._robots
        ppo.gamma = ppo.rollout_buffer.gamma = discount
        ppo.policy.log_std.data.clamp_(max=math.log(most_noise / ACTION_UNIT))
        robots.reward, robots.falls = 0.0, 0
        steps = ROLLOUT * robots.num_envs
        ppo.learn(steps, log_interval=None, reset_num_timesteps=False)  # type: ignore[arg-type]
        report = ppo.logger.name_to_value
        excess = report["train/approx_kl"] / change
        self._rate *= min(max(excess, 0.5), 2.0) ** -0.3
        self._rate = min(max(self._rate, SLOWEST), FASTEST)
        seconds = steps * CYCLE
        noise = ACTION_UNIT * float(report["train/std"])
        return Generation(robots.reward / seconds, 600 * robots.falls / seconds, noise)

    def arrays(self) -> dict[str, Any]:
        """The policy, and what learning needs to go on: the critic and the noise."""
        found: dict[str, Any] = {"rate": self._rate}
        for name, tensor, factor in self._tensors():
            found[name] = np.ascontiguousarray(factor * tensor.detach().cpu().numpy().T)
        return found

    def load(self, path: Path, arrays: Mapping[str, Any]) -> None:
        """A file from another learner may have only the policy."""
        for name, tensor, factor in self._tensors():
            if name in arrays or name in ARRAY_NAMES:
                values = checked_array(path, arrays, name, tuple(reversed(tensor.shape)))
                tensor.data.copy_(torch.from_numpy(values.T / factor))
        self._rate = float(checked_array(path, arrays, "rate", ())) if "rate" in arrays else SLOWEST

    def explore_afresh(self, forget_ball: bool) -> None:
        """A finished policy has little noise, and a runner's weights for the ball are random."""
        policy: Any = self._ppo.policy
        policy.log_std.data.clamp_(min=math.log(LEAST_FRESH_NOISE))
        if not forget_ball:
            return
        ball = [index for index, name in enumerate(OBSERVATION_NAMES) if name.startswith("ball")]
        for network in (policy.mlp_extractor.policy_net, policy.mlp_extractor.value_net):
            network[0].weight.data[:, ball] *= 0.0

    def _reward_to_come(self, observations: Any, delay: int) -> Any:
        """The reward that the critic expects from these observations, `delay` cycles on."""
        with torch.no_grad():
            values = self._ppo.policy.predict_values(
                torch.from_numpy(observations).to(self._ppo.device)
            )
        return self._ppo.gamma**delay * values.cpu().numpy()[:, 0]

    def _tensors(self) -> Iterator[tuple[str, torch.Tensor, float]]:
        policy: Any = self._ppo.policy
        actor = [*policy.mlp_extractor.policy_net[::2], policy.action_net]
        critic = [*policy.mlp_extractor.value_net[::2], policy.value_net]
        for prefix, layers in (("", actor), ("critic_", critic)):
            for index, layer in enumerate(layers):
                factor = ACTION_UNIT if layer is policy.action_net else 1.0
                yield f"{prefix}weights{index}", layer.weight, factor
                yield f"{prefix}biases{index}", layer.bias, factor
        yield "log_noise", policy.log_std, 1.0


def _checked_device(name: str) -> str:
    if name == "cuda" and not torch.cuda.is_available():
        raise UserError("--device cuda: PyTorch finds no GPU")
    return name


class _Adapter(VecEnv):
    """Stable-Baselines3 has an interface of its own for many environments."""

    def __init__(
        self, environments: NaoVectorEnv, reward_to_come: Callable[[Any, int], Any]
    ) -> None:
        self._reward_to_come = reward_to_come
        self._environments, self.reward, self.falls = environments, 0.0, 0
        actions = Box(-1 / ACTION_UNIT, 1 / ACTION_UNIT, environments.single_action_space.shape)
        super().__init__(environments.num_envs, environments.single_observation_space, actions)

    def reset(self) -> Any:
        self._seen = self._environments.reset(seed=self._seeds[0])[0]
        return self._seen

    def step_async(self, actions: Any) -> None:
        self._actions = ACTION_UNIT * actions

    def step_wait(self) -> Any:
        seen, rewards, ended, cut_short, info = self._environments.step(self._actions)
        self.reward += float(rewards.sum())
        self.falls += int(info["final_info"]["fell"].sum())
        if cut_short.any():
            # PPO would do this itself, if told, but for one robot at a time.
            rewards[cut_short] += self._reward_to_come(info["final_obs"][cut_short], 1)
        # Some requests earn far more than others. That luck would drown what an action is worth,
        # so PPO is told that the episode ended as the critic had expected.
        is_new = info["new_request"]
        if is_new.any():
            rewards[is_new] = self._reward_to_come(self._seen[is_new], 0)
        self._seen = seen
        return seen, rewards, ended | cut_short | is_new, [{}] * self.num_envs

    def close(self) -> None:
        self._environments.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self._environments, attr_name)] * self.num_envs

    def set_attr(self, *_: Any, **__: Any) -> None:
        raise NotImplementedError

    def env_method(self, *_: Any, **__: Any) -> list[Any]:
        raise NotImplementedError

    def env_is_wrapped(self, *_: Any, **__: Any) -> list[bool]:
        return [False] * self.num_envs
