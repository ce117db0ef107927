# What the shipped rrhh sets are written for, and an example of a context pack.
id: rrhh-general
target: rrhh
description: >-
  Primera entrevista con Recursos Humanos para un puesto de oficina, en cualquier sector.
  La persona tiene algunos años de experiencia y hoy trabaja en otra empresa.
