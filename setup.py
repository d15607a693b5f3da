"""The files that ROS looks for. The rest is in setup.cfg."""

from glob import glob

from setuptools import setup

setup(
    # ROS 2 Jazzy runs on Python 3.12. colcon fails on this line in setup.cfg.
    python_requires=">=3.12",
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/nao_soccer"]),
        ("share/nao_soccer", ["package.xml"]),
        ("share/nao_soccer/launch", glob("launch/*.launch.py")),
        ("share/nao_soccer/config", glob("config/*.*")),
        ("share/nao_soccer/views", glob("views/*")),
        # Not entry points: pip would put commands named `bridge` and `walk` on the PATH.
        ("lib/nao_soccer", glob("scripts/*")),
    ],
)
