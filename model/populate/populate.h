#pragma once

#include "model/document/transaction.h"
#include "model/populate/survey.h"

namespace throng::inline model {

/// Returns how many people make the ground look lived in.
int suggestedHeadcount(const Survey& survey);
/// Returns the most people who can still stroll on it.
int greatestHeadcount(const Survey& survey);

/// Adds linked areas that hold most of the people, lanes along the streets, and entrances between
/// which the rest pass through. Returns a sentence that says what it has added.
std::string populate(Transaction& edit, const Survey& survey, int people);

}  // namespace throng::inline model
