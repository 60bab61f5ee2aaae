"""A box of water with particle-mesh Ewald on OpenMM's CUDA platform, against its reference platform."""

import _nvrtc  # noqa: F401
import numpy
import openmm
from openmm import app, unit

force_field = app.ForceField("tip3p.xml")
box = app.Modeller(app.Topology(), [])
box.addSolvent(force_field, boxSize=openmm.Vec3(2.5, 2.5, 2.5))
system = force_field.createSystem(box.topology, nonbondedMethod=app.PME, nonbondedCutoff=1.0)


def context_on(platform, **properties):
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), openmm.Platform.getPlatform(platform), properties)
    context.setPositions(box.positions)
    return context


def forces(context):
    return numpy.array(context.getState(forces=True).getForces(asNumpy=True)._value)


def energy(context):
    state = context.getState(energy=True)
    return (state.getPotentialEnergy() + state.getKineticEnergy()).value_in_unit(unit.kilojoule_per_mole)


gpu, expected = context_on("CUDA", Precision="double"), forces(context_on("Reference"))
error = numpy.linalg.norm(forces(gpu) - expected) / numpy.linalg.norm(expected)
print(f"forces on {system.getNumParticles()} atoms: error {error:.1e}")
assert error < 1e-3

gpu.applyConstraints(1e-6)
gpu.setVelocitiesToTemperature(300, 1)
gpu.getIntegrator().step(100)
before = energy(gpu)
gpu.getIntegrator().step(2000)
drift = abs(energy(gpu) / before - 1)
print(f"energy over 2 ps: drift {drift:.1e}")
assert drift < 5e-3
print("right")
