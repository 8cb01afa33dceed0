/* Puts what a record and its review have to say of a position on a scene. */
#pragma once

#include "draw/scene.h"
#include "study/grading.h"

/* The labels and symbols and, where the record has a choice of next moves, a dot on each. */
void gomoku_scene_mark_document(GomokuScene *scene, GomokuDocument *document);
/* If the last move was a fault: a triangle on it, and a short win that it allowed. */
void gomoku_scene_mark_fault(GomokuScene *scene, GomokuGrading *grading);
