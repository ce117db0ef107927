# What the shipped tecnico sets are written for, and an example of a context pack.
id: tecnico-general
target: tecnico
description: >-
  Desarrollo de software backend: APIs, bases de datos relacionales, cachés y pruebas automáticas.
  El equipo despliega a diario y opera sus propios servicios distribuidos.
