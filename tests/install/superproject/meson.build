# A game that has Carom as a subproject. The test adds the sources and subprojects/carom.wrap.
project('meteors', 'c')

meteors = executable('meteors', 'meteors.c', dependencies: dependency('carom'))
test('meteors', meteors, args: files('meteors.yaml'))
