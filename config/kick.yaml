/**/kick:
  ros__parameters:
    long: {distance: 15.0}
    long_pass: {distance: 10.0}
    short_pass: {distance: 3.0}
