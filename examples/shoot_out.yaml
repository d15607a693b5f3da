# A penalty shoot-out. Number 1 keeps goal without leaving its area; any other number takes the kick.
/**/behavior:
  ros__parameters:
    penalty: {shoot_out: true}
